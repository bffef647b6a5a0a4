FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md constraints.txt ./
COPY service service
RUN python -m venv /opt/biggerfish
RUN /opt/biggerfish/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/biggerfish /opt/biggerfish
RUN useradd --uid 10001 --create-home --home-dir /data biggerfish
USER biggerfish
WORKDIR /data
# With no BIGGERFISH_DATABASE_URL, the SQLite file goes under /data.
ENV PATH=/opt/biggerfish/bin:$PATH XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8420
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8420/health')"]
CMD ["biggerfish", "serve", "--host", "0.0.0.0"]
