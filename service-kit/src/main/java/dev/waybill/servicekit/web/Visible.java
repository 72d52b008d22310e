package dev.waybill.servicekit.web;

/** Copying and pasting bring more around a text than {@link String#strip} takes off. */
public final class Visible {

    private Visible() {}

    /** Without what cannot be seen at either end. */
    public static String partOf(String typed) {
        int start = 0;
        int end = typed.length();
        while (start < end && isInvisible(typed.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(typed.charAt(end - 1))) {
            end--;
        }
        return typed.substring(start, end);
    }

    private static boolean isInvisible(char character) {
        return Character.isWhitespace(character)
                || Character.isSpaceChar(character)
                || Character.getType(character) == Character.FORMAT;
    }
}
