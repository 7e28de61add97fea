import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ERROR_STATUS, turkishErrorSchema, type ErrorBody, type ErrorCode } from '@teneffus/contracts';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { Route } from './route';

export const TURKISH_BODY_LIMIT = 16 * 1024;

const MESSAGES: Partial<Record<ErrorCode, string>> = {
  'invalid-request': 'Gövde, levelId, isim, skor ve yildiz alanları olan bir JSON nesnesi olmalı',
  'unsupported-media-type': 'Gövde application/json olarak gönderilmeli',
  'nickname-refused': 'Bu isim kullanılamaz',
  'not-found': 'Bölüm bulunamadı',
  'posting-closed': 'Yönetici skor göndermeyi kapattı',
  'too-large': 'Gövde en çok 16 kB olabilir',
  'too-many-attempts': 'Çok fazla istek. Biraz sonra yeniden deneyin',
};

/** An open route whose errors are `{ hata }`. */
export function TurkishRoute(summary: string, gives: z.ZodType, status?: 201): MethodDecorator {
  const options = { access: 'anyone', gives, status, refusesWith: turkishErrorSchema } as const;
  return applyDecorators(Route(summary, options), RouteConfig({ turkish: true }));
}

export const isTurkish = ({ routeOptions }: FastifyRequest) => 'turkish' in routeOptions.config;

export function inTurkish({ code, issues }: ErrorBody): { status: number; hata: string } {
  const status = ERROR_STATUS[code];
  const field = issues?.[0]?.path;
  const hata = field ? `${field} eksik ya da geçersiz` : (MESSAGES[code] ?? 'Sunucu şu anda yanıt veremiyor');
  return { status: status === 415 || status === 422 ? 400 : status, hata };
}
