"""The database: schema, migrations and transactions. The only SQL is here."""
