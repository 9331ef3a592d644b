import { distributedPorts, launch } from '@wordmill/platform';
import { GatewayModule } from './gateway.module';
import { httpHost } from './http/http-host';

launch({ name: 'gateway', modules: [GatewayModule], ports: distributedPorts, host: httpHost });
