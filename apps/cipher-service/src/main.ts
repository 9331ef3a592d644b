import { distributedPorts, launch } from '@wordmill/platform';
import { CipherServiceModule } from './cipher-service.module';

launch({ name: 'cipher-service', modules: [CipherServiceModule], ports: distributedPorts });
