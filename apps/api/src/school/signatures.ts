import { Signer } from '@fastify/cookie';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SchoolRow, THE_SCHOOL } from './school.entity';

/** Lets a browser carry a note that only this school's server can have written. The note is not secret. */
@Injectable()
export class Signatures implements OnModuleInit {
  private signer!: Signer;

  constructor(private readonly dataSource: DataSource) {}

  async onModuleInit(): Promise<void> {
    this.signer = new Signer((await this.dataSource.manager.findOneByOrFail(SchoolRow, THE_SCHOOL)).signingKey);
  }

  sign(purpose: string, note: string): string {
    return this.signer.sign(`${purpose}:${note}`);
  }

  /** Null unless it was signed here, for this purpose. */
  read(purpose: string, signed: string): string | null {
    const { value } = this.signer.unsign(signed);
    return value?.startsWith(`${purpose}:`) ? value.slice(purpose.length + 1) : null;
  }
}
