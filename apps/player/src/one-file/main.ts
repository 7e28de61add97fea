import { bootstrapApplication } from '@angular/platform-browser';
import type { OneFile } from '@teneffus/contracts';
import { App } from '../app/app';
import { fileConfig } from './file.config';

const file = JSON.parse(document.getElementById('contents')?.textContent ?? '') as OneFile;

// Chrome gives every file on a computer the same storage.
document.documentElement.dataset['storage'] = `teneffus-file.${file.id}.`;

void bootstrapApplication(App, fileConfig(file));
