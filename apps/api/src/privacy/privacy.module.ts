import { Module } from '@nestjs/common';
import { PrivacyController } from './privacy.controller';
import { RetentionService } from './retention.service';

@Module({ controllers: [PrivacyController], providers: [RetentionService] })
export class PrivacyModule {}
