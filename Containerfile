FROM python:3.13-slim-trixie

# pg_dump makes the backup before an upgrade, for a site on PostgreSQL. Trixie has 17.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN python -m venv /opt/wof \
    && /opt/wof/bin/pip install --no-cache-dir --constraint /source/requirements/postgres.txt "/source[postgres]" \
    && rm -rf /source

RUN useradd --uid 10001 --no-create-home wof && install -d -o wof -m 700 /data
USER 10001
ENV PATH=/opt/wof/bin:/usr/local/bin:/usr/bin:/bin WOF_DATA_DIR=/data PORT=8000
# A container cannot know its machine's address. Until it is told, pages say how to let phones in.
ENV WOF_PHONE_URL=http://localhost:8000
VOLUME /data
WORKDIR /data
EXPOSE 8000

HEALTHCHECK --start-period=60s CMD python -c "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"
CMD ["wof", "serve", "--host", "0.0.0.0", "--no-browser"]
