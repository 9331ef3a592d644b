import { distributedPorts, launch } from '@wordmill/platform';
import { DictionaryServiceModule } from './dictionary-service.module';

launch({ name: 'dictionary-service', modules: [DictionaryServiceModule], ports: distributedPorts });
