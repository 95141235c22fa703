export type Advice = [reason: string, cure: string];

export type Side = 'client' | 'server';
