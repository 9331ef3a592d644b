FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM node:22-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts

FROM node:22-slim
# A published port reaches no loopback address. Listening everywhere, it starts only with a key or WORDMILL_OPEN.
ENV NODE_ENV=production WORDMILL_DATA=/data HOST=0.0.0.0
WORKDIR /app
# A checkout made under a strict umask has files that only root could read here.
COPY --chown=node:node package.json LICENSE NOTICE.md ./
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
# A new named volume takes its owner from this folder.
RUN mkdir /data && chown node:node /data
USER node
EXPOSE 3000 5050
CMD ["node", "dist/apps/standalone/main.js"]
