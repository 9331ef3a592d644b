export { DictionaryServiceModule } from './dictionary-service.module';
