import type { pageCaptureActions } from '../../../protocol/specs/page-capture.ts';
import type { Handlers } from '../../handler.ts';
import { clickBySight } from './click-by-sight.ts';
import { extractContent } from './extract-content.ts';
import { savePdf } from './save-pdf.ts';
import { screenshot } from './screenshot.ts';

export const captureHandlers: Handlers<typeof pageCaptureActions> = {
  extract_content: extractContent,
  screenshot,
  save_pdf: savePdf,
  click_vlm: clickBySight,
};
