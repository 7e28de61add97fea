import * as z from 'zod';
import { idSchema, timestampSchema } from './common';
import { replacesSchema } from './pupil-session';

export const lessonSchema = z.object({
  code: z.string(),
  /** For the QR link. It is what the code is exchanged for. */
  key: z.string(),
  expiresAt: timestampSchema,
  /** The pupils whose names are taken. */
  presentIds: z.array(idSchema),
});
export type Lesson = z.infer<typeof lessonSchema>;

export const classLessonSchema = z.object({ lesson: lessonSchema.nullable() });
export type ClassLesson = z.infer<typeof classLessonSchema>;

/** The bearer token of the lesson's own routes. */
export const lessonKeySchema = z.object({ key: z.string() });
export type LessonKey = z.infer<typeof lessonKeySchema>;

export const lessonNameSchema = z.object({
  id: idSchema,
  /** Her first name, and only as much more as tells her from a classmate. */
  name: z.string(),
  isTaken: z.boolean(),
});
export type LessonName = z.infer<typeof lessonNameSchema>;

export const lessonNamesSchema = z.object({ className: z.string(), names: z.array(lessonNameSchema) });
export type LessonNames = z.infer<typeof lessonNamesSchema>;

export const takeNameSchema = replacesSchema.extend({ pupilId: idSchema });
export type TakeName = z.infer<typeof takeNameSchema>;
