# Needs Docker Compose 2.24 or newer.
name: wordmill

x-environment: &environment
  AMQP_URL: amqp://rabbitmq:5672
  REDIS_URL: redis://redis:6379
  # With S3_SECRET and COMPOSE_PROFILES=s3, books are kept by the s3 service, and the services share no disk.
  S3_URL: ${S3_URL:-${S3_SECRET:+http://wordmill:${S3_SECRET}@s3:8333/wordmill}}
  WORDMILL_DATA: /data
  WORDMILL_HEALTH_PORT: '9000'
  WORDMILL_LOG_LEVEL: ${WORDMILL_LOG_LEVEL:-}
  WORDMILL_PART_BYTES: ${WORDMILL_PART_BYTES:-}
  WORDMILL_THREADS: ${WORDMILL_THREADS:-}

x-service: &service
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  environment: *environment
  # Any other setting can be given in a .env file beside this one.
  env_file: [{ path: .env, required: false }]
  networks: [backstage]
  volumes: [blobs:/data]
  depends_on:
    rabbitmq: { condition: service_healthy }
    redis: { condition: service_healthy }
    s3: { condition: service_healthy, required: false }
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - fetch('http://127.0.0.1:' + process.env.WORDMILL_HEALTH_PORT + '/readyz').then(({ ok }) => process.exit(+!ok))
    interval: 10s
    timeout: 5s
    start_period: 30s

services:
  gateway:
    <<: *service
    command: [node, dist/apps/gateway/main.js]
    environment:
      <<: *environment
      # Every address inside the container. Published beyond loopback, it wants a key or WORDMILL_OPEN.
      HOST: 0.0.0.0
      WORDMILL_PUBLISHED_AT: ${WORDMILL_PUBLISH:-127.0.0.1}:${PORT:-3000}
      WORDMILL_PUBLIC_URL: ${WORDMILL_PUBLIC_URL:-}
      WORDMILL_OPEN: ${WORDMILL_OPEN:-}
      PORT: '3000'
      WORDMILL_LINE_PORT: '5050'
      WORDMILL_API_KEY: ${WORDMILL_API_KEY:-}
    networks: [backstage, outside]
    ports:
      - ${WORDMILL_PUBLISH:-127.0.0.1}:${PORT:-3000}:3000
      - 127.0.0.1:${WORDMILL_PUBLISH_LINE_PORT:-5050}:5050

  dictionary-service:
    <<: *service
    command: [node, dist/apps/dictionary-service/main.js]
    environment:
      <<: *environment
      WORDMILL_BOOKS: /books
    # `z` labels the folder so that a container may read it under SELinux.
    volumes: [blobs:/data, '${WORDMILL_BOOKS:-./books}:/books:ro,z']

  game-service:
    <<: *service
    command: [node, dist/apps/game-service/main.js]

  analysis-worker:
    <<: *service
    command: [node, dist/apps/analysis-worker/main.js]

  cipher-service:
    <<: *service
    command: [node, dist/apps/cipher-service/main.js]

  rabbitmq:
    # Its data survives an upgrade to the next minor release, but not one that skips a release.
    image: rabbitmq:4.2-alpine
    # RabbitMQ files its queues under the host's name, so that must not change.
    hostname: rabbitmq
    restart: unless-stopped
    networks: [backstage]
    volumes: [rabbitmq-4-2:/var/lib/rabbitmq]
    healthcheck:
      # Not rabbitmq-diagnostics: run as root before the first start has finished, it leaves a cookie the server cannot read.
      test: [CMD, nc, -z, 127.0.0.1, '5672']
      interval: 5s
      start_period: 90s

  redis:
    image: redis:7-alpine
    command: [redis-server, --appendonly, 'yes', --appendfsync, always, --maxmemory-policy, volatile-lfu]
    restart: unless-stopped
    networks: [backstage]
    volumes: [redis:/data]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  s3:
    profiles: [s3]
    image: chrislusf/seaweedfs:4.18
    # Without a secret it would let anybody in, so then it does not start. It never flushes what it takes in over S3,
    # so its folder is marked for the file system to write through.
    entrypoint:
      - sh
      - -c
      - |
        : "$${AWS_SECRET_ACCESS_KEY:?set S3_SECRET to use the s3 profile}"
        if ! chattr -R +S "$$0"; then
          echo "This volume cannot write through, so it is flushed every second. A power cut can lose that second." >&2
          while sleep 1; do sync -f "$$0"; done &
        fi
        exec weed "$$@"
      - /data
    command:
      - server
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.peers=none
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -volume.preStopSeconds=0
      - -s3
      - -s3.iam=false
      - -s3.port.iceberg=0
      - -s3.ip.bind=0.0.0.0
      - -dir=/data
    environment:
      AWS_ACCESS_KEY_ID: wordmill
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET:-}
      WEED_MASTER_VOLUME_GROWTH_COPY_1: '1'
    restart: unless-stopped
    networks: [backstage]
    volumes: [s3:/data]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8333']
      interval: 5s
      start_period: 60s

networks:
  # No route in or out, and no published port: only the services reach RabbitMQ, Redis and S3. An S3_URL that leads
  # to another machine needs `internal: false`.
  backstage: { internal: true }
  outside: {}

volumes:
  blobs: {}
  # Named for its release, since RabbitMQ opens no folder of a later one, nor of one that is two behind.
  rabbitmq-4-2: {}
  redis: {}
  s3: {}
