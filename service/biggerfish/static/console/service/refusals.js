/** Telling one failure from another. */

import { ApiError } from "../../shared/client.js";

/**
 * @param {unknown} error
 * @param {number} status 0 for no answer at all.
 */
export function refused(error, status) {
  return error instanceof ApiError && error.status === status;
}

/** @param {unknown} error */
export function worthRetrying(error) {
  return error instanceof ApiError && error.retryable;
}

/**
 * The parts of the input that were at fault.
 * @param {unknown} error
 */
export function faults(error) {
  return error instanceof ApiError ? error.errors : [];
}

/** @param {unknown} error */
export function explained(error) {
  return error instanceof Error ? error.message : String(error);
}
