#!/usr/bin/env node
import { join } from 'node:path';
import { runProgram } from './cli/program';

/** Set by the build. */
declare const TENEFFUS_VERSION: string;

process.setSourceMapsEnabled(true);
await runProgram({ version: TENEFFUS_VERSION, appsDir: join(import.meta.dirname, '..') });
