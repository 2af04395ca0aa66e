FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
# Building the wheel builds the web app, with a Node that it fetches for itself.
RUN python -m venv /opt/laterbox \
    && /opt/laterbox/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
# tini reaps the tool servers that outlive their parent.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap git tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home laterbox \
    && install --directory --owner laterbox --group laterbox --mode 700 /data
COPY --from=build /opt/laterbox /opt/laterbox
ENV PATH=/opt/laterbox/bin:$PATH LATERBOX_HOME=/data LATERBOX_LOG=stderr
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 7528
HEALTHCHECK --interval=15s --start-period=120s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 7528, timeout=10); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["tini", "--", "laterbox"]
CMD ["serve", "--host", "0.0.0.0", "--port", "7528"]
