import { distributedPorts, launch } from '@wordmill/platform';
import { GameServiceModule } from './game-service.module';

launch({ name: 'game-service', modules: [GameServiceModule], ports: distributedPorts });
