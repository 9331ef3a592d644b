export { CipherServiceModule } from './cipher-service.module';
