export { GatewayModule } from './gateway.module';
export { httpHost } from './http/http-host';
