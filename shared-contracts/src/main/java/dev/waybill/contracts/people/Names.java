package dev.waybill.contracts.people;

/** What a person or a key may be called. A name travels in headers and paths. */
public final class Names {

    public static final String PATTERN = "[A-Za-z0-9][A-Za-z0-9_.@-]{0,63}";
    static final String RULE = "must be 1 to 64 of A-Z, a-z, 0-9 and . _ @ -, and start with a letter or a digit";

    private Names() {}
}
