// A class at one board: its teams, and the pupils whom a game calls.
import * as z from 'zod';
import { MAX_PUPILS_PER_CLASS, pupilSettingsSchema } from './classes';
import { idSchema, isDistinct, listSchema } from './common';

export const MAX_TEAMS = 6;

const pupilIdsSchema = listSchema(idSchema, MAX_PUPILS_PER_CLASS, 1);
const teamsSchema = (least: number) =>
  listSchema(pupilIdsSchema, MAX_TEAMS, least).refine((teams) => isDistinct(teams.flat()), 'A pupil is listed twice');

export const drawTeamsSchema = z
  .object({
    classId: idSchema,
    /** Those who are present. */
    pupilIds: pupilIdsSchema.refine(isDistinct, 'A pupil is listed twice'),
    teamCount: z.int().min(1).max(MAX_TEAMS),
    /** The last draw, which this one is to differ from if it can. */
    unlike: teamsSchema(0).default([]),
  })
  .refine(({ pupilIds, teamCount }) => pupilIds.length >= teamCount, {
    path: ['teamCount'],
    error: 'There are more teams than pupils',
  });
export type DrawTeams = z.infer<typeof drawTeamsSchema>;

/** Each team's pupils, in school-number order. */
export const drawnTeamsSchema = z.object({ teams: z.array(z.array(idSchema)) });
export type DrawnTeams = z.infer<typeof drawnTeamsSchema>;

/** Who plays, by team. Whoever is in no team is absent. */
export const classListSchema = z.object({ classId: idSchema, teams: teamsSchema(1) });
export type ClassList = z.infer<typeof classListSchema>;

/** A game's pupils as their teacher sees them, in school-number order. */
export const gamePupilsSchema = z.array(
  z.object({
    seat: z.int(),
    team: z.int(),
    /** Null once she is erased, or in none of this teacher's classes. */
    name: z.string().nullable(),
    answered: z.int(),
    right: z.int(),
  }),
);
export type GamePupils = z.infer<typeof gamePupilsSchema>;

/** A game's pupils as the board calls them. Whoever is erased, or has left the class, is left out. */
export const boardPupilsSchema = z.object({
  pupils: z.array(
    z.object({
      seat: z.int(),
      team: z.int(),
      /** Her first name, with as little more as tells her from the others. */
      name: z.string(),
      /** Only for the battle, where she answers alone. */
      settings: pupilSettingsSchema.optional(),
    }),
  ),
});
export type BoardPupils = z.infer<typeof boardPupilsSchema>;
export type BoardPupil = BoardPupils['pupils'][number];
