import { launch } from '@wordmill/platform';
import { standalone } from '.';

launch(standalone);
