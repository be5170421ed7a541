# From the repository's root:
#   docker build -f deploy/Dockerfile -t turnstate .
#   docker build -f deploy/Dockerfile -t turnstate:cuda --build-arg FLAVOUR=cuda .
#   docker build -f deploy/Dockerfile -t turnstate:train --build-arg FLAVOUR=train .
ARG FLAVOUR=cpu

FROM python:3.11-slim-bookworm AS cpu
ENV PACKAGE=.[protoc]

# PyPI's torch carries the CUDA libraries; the driver comes from the host.
FROM python:3.11-slim-bookworm AS cuda
ENV PACKAGE=.[protoc,gpu] NVIDIA_DRIVER_CAPABILITIES=compute,utility

FROM cuda AS train
ENV PACKAGE=.[protoc,train]

FROM ${FLAVOUR} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY api api
COPY schemas schemas
COPY models models
COPY worker worker
RUN pip install --no-cache-dir uv \
    && uv venv /opt/turnstate \
    && uv pip install --no-cache --compile-bytecode --python /opt/turnstate --constraint constraints.txt "$PACKAGE"

FROM ${FLAVOUR}
COPY --from=build /opt/turnstate /opt/turnstate
RUN groupadd --gid 10001 turnstate \
    && useradd --uid 10001 --gid 10001 --home-dir /data --no-create-home turnstate \
    && install -d -o turnstate -g turnstate /data
ENV PATH=/opt/turnstate/bin:$PATH \
    HOME=/data \
    TURNSTATE_DATA_DIR=/data \
    TURNSTATE_METRICS_HOST=0.0.0.0
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 9464 8050
ENTRYPOINT ["turnstate"]
CMD ["run"]
