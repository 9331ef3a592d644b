export { GameServiceModule } from './game-service.module';
