export { GatewayModule } from './gateway.module';
export { httpApp } from './http/http-app';
