# One image holds all of Waybill's programs. docker-compose.yml says which one each container runs.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip --projects tools/archive --also-make package \
    && mkdir /waybill \
    && tar --extract --file target/waybill-*.tar.gz --strip-components 1 --directory /waybill

FROM eclipse-temurin:17-jre-noble
# curl is for the health checks, and Java shapes the text of labels only with fontconfig.
# A new volume takes its owner from the folder that it is mounted on.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl fontconfig \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home waybill \
    && install --directory --owner waybill /settings /data
COPY --from=build /waybill /opt/waybill
# A published port does not reach a container's loopback.
ENV SERVER_ADDRESS=0.0.0.0
USER 10001
WORKDIR /opt/waybill
