const BAD_WORDS =
  /\b(?:error|failed|invalid|required|duplicate|denied|already (?:exists|taken|in use)|cannot|can't|could not|must|not (?:valid|allowed|saved))\b|错误|失败|无效|必填|已存在/i;

/** For a message that has no colour to go by. */
export const soundsBad = (message: string): boolean => BAD_WORDS.test(message);
