package dev.waybill.orders.sms;

import java.util.Arrays;

/** Counts the parts in which a text travels, each of which is billed. */
public final class Segments {

    private static final String GSM = "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
            + "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà";

    /** These take two places in GSM-7. */
    private static final String GSM_EXTENSION = "\f^{}\\[~]|€";

    private Segments() {}

    public static int of(String text) {
        if (text.chars().allMatch(character -> GSM.indexOf(character) >= 0 || GSM_EXTENSION.indexOf(character) >= 0)) {
            return count(
                    text.chars()
                            .map(character -> GSM_EXTENSION.indexOf(character) >= 0 ? 2 : 1)
                            .toArray(),
                    160,
                    153);
        }
        return count(text.codePoints().map(Character::charCount).toArray(), 70, 67);
    }

    /** A character is never split between two segments. */
    private static int count(int[] widths, int roomAlone, int roomAmongSeveral) {
        if (Arrays.stream(widths).sum() <= roomAlone) {
            return 1;
        }
        int segments = 1;
        int used = 0;
        for (int width : widths) {
            if (used + width > roomAmongSeveral) {
                segments++;
                used = 0;
            }
            used += width;
        }
        return segments;
    }
}
