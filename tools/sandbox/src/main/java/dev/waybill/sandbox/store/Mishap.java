package dev.waybill.sandbox.store;

/** What is wrong with a store until it is put right. */
public enum Mishap {
    NONE,
    REVOKED_KEY,
    /** The key may read, but not write. */
    READ_ONLY_KEY,
    /** WordPress does not know that it is behind HTTPS, and so ignores Basic authentication. */
    NOT_HTTPS,
    /** A 503 with a maintenance page. */
    DOWN,
    /** A 200 with a form. */
    LOGIN_PAGE,
    /** A 301 to another path of the sandbox, where the ledger counts who follows it. */
    REDIRECT,
    /** The call takes effect, and a warning precedes its JSON. */
    PHP_WARNING,
    /** The call takes effect, and gets a 500. */
    FATAL_ERROR,
    /** The call takes effect, and 64 MB of blanks precede its JSON. */
    HUGE_REPLY,
    /** The call takes effect, and blanks trickle until the caller hangs up, or for five minutes. */
    ENDLESS_REPLY
}
