"""Pages of rows that may each be megabytes long."""

from typing import Any

from sqlalchemy import func, select

from biggerfish.store.sql import Query, Row, Sql

PAGE_BYTES = 8 << 20


def page(
    sql: Sql, query: Query, order: str, limit: int, descending: bool = False, **values: object
) -> tuple[list[Row], bool]:
    """Up to `limit` rows, or fewer if their `size` adds up to a lot, and whether more may follow."""

    def ordered(columns: Any) -> Any:
        return columns[order].desc() if descending else columns[order]

    first = query.order_by(ordered(query.selected_columns)).limit(limit + 1).subquery()
    weighed = select(first, func.sum(first.c.size).over(order_by=ordered(first.c)).label("weight")).subquery()
    rows = sql.all(
        select(weighed).where(weighed.c.weight - weighed.c.size < PAGE_BYTES).order_by(ordered(weighed.c)),
        **values,
    )
    return list(rows[:limit]), len(rows) > limit or (bool(rows) and rows[-1].weight >= PAGE_BYTES)
