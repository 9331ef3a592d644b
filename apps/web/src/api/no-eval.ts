import { z } from 'zod';

// Zod tries `new Function` as it makes its first schema, which the content security policy forbids and reports.
z.config({ jitless: true });
