import type { SetDetails } from '@teneffus/contracts';
import type { WordLengths } from '@teneffus/games/word';
import type { Language, Question, QuestionContent, Subject } from '@teneffus/questions';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import type { QuestionKey } from './question-key';

/** A set as it is now. It changes with every save, so games never point at its questions. */
@Entity('sets')
export class SetRow {
  @PrimaryColumn('uuid') id!: string;
  /** Null for a starter set. */
  @Column('uuid', { nullable: true }) @Index() @ForeignKey(() => UserRow) ownerId!: string | null;
  @Column('text', { nullable: true, unique: true }) starterKey!: string | null;
  @Column('text') title!: string;
  @Column('text') language!: Language;
  @Column('integer', { nullable: true }) grade!: SetDetails['grade'];
  @Column('text', { nullable: true }) subject!: Subject | null;
  @Column('boolean', { default: false }) forgivesLetters!: boolean;
  @Column('boolean', { default: false }) forgivesSlip!: boolean;
  @Column('boolean') shared!: boolean;
  @Column('integer') revision!: number;
  /** The draft, half-typed rows and all. */
  @Column('jsonb') questions!: Question[];
  @Column('integer') questionCount!: number;
  @Column('jsonb') wordLengths!: WordLengths;
  @Column('integer', { default: 0 }) cardCount!: number;
  /** One for each of `questions`. */
  @Column('jsonb', { select: false, default: [] }) questionKeys!: QuestionKey[];
  /** The `searchKey` of the title and the words. */
  @Column('text', { select: false }) searchText!: string;
  @Column('timestamptz') updatedAt!: Date;
  @Column('timestamptz', { nullable: true }) deletedAt!: Date | null;
}

/** What a question said when it was played. Never changed. */
@Entity('question_revisions')
export class QuestionRevisionRow {
  @PrimaryColumn('uuid') @ForeignKey(() => SetRow) setId!: string;
  @PrimaryColumn('text') questionId!: string;
  @PrimaryColumn('integer') revision!: number;
  @Column('jsonb') content!: QuestionContent;
}

/** What a set held when a game was prepared from it. Never changed. */
@Entity('set_versions')
export class SetVersionRow {
  @PrimaryColumn('uuid') @ForeignKey(() => SetRow) setId!: string;
  @PrimaryColumn('integer') revision!: number;
  @Column('text') title!: string;
  @Column('text') language!: Language;
  @Column('jsonb') questions!: [questionId: string, revision: number][];
}
