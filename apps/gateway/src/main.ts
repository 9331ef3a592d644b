import { distributedPorts, launch } from '@wordmill/platform';
import { GatewayModule } from './gateway.module';
import { httpApp } from './http/http-app';

launch({ name: 'gateway', modules: [GatewayModule], ports: distributedPorts, app: httpApp });
