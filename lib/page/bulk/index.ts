import { anchorApi } from './anchors.ts';
import { readAnswer } from './answer.ts';
import { listApi } from './list.ts';

export const bulkApi = { ...anchorApi, ...listApi, readAnswer };
