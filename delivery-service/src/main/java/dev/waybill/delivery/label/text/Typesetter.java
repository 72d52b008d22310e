package dev.waybill.delivery.label.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.waybill.delivery.label.text.ShapedParagraph.Run;
import java.awt.Font;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chooses a font for each letter of a text. Decoration that no font has is left off. A letter that no font has shows as
 * a replacement mark, never as a wrong letter.
 */
public final class Typesetter {

    private static final Logger log = LoggerFactory.getLogger(Typesetter.class);
    private static final String REPLACEMENT = "\uFFFD";

    private final PlainFont plain = new PlainFont();
    private final Fonts fonts;

    public Typesetter(List<Path> addedFonts) {
        this.fonts = new Fonts(addedFonts);
    }

    public PlainFont plainFont() {
        return plain;
    }

    /** Takes the country where it will be read. */
    public Paragraph set(String typed, String country) {
        String text = plain.prints(typed) ? Tidy.spaces(typed) : Tidy.up(typed);
        if (plain.prints(text)) {
            return new PlainParagraph(text, plain);
        }
        try {
            Setting setting = new Setting(country, missing -> {}).addAll(ShapedParagraph.withNumbersKeptWhole(text));
            String kept = setting.text.toString();
            return plain.prints(kept)
                    ? new PlainParagraph(Tidy.spaces(kept), plain)
                    : new ShapedParagraph(kept, setting.runs);
        } catch (NoTextLayout e) {
            log.warn("{} and restart. Until then, letters that need it print as replacement marks.", e.getMessage());
            return new PlainParagraph(
                    String.join(
                            "", lettersOf(text).stream().map(this::plainOrMark).toList()),
                    plain);
        }
    }

    /** Why a letter of this text would not print, and what to install. */
    public Optional<String> objectionTo(String typed, String country) {
        String text = plain.prints(typed) ? typed : Tidy.up(typed);
        if (plain.prints(text)) {
            return Optional.empty();
        }
        List<Integer> missing = new ArrayList<>();
        try {
            new Setting(country, missing::add).addAll(text);
            return missing.stream().findFirst().map(Typesetter::advice);
        } catch (NoTextLayout e) {
            return text.codePoints().anyMatch(each -> isLetter(each) && !plain.prints(Character.toString(each)))
                    ? Optional.of(e.getMessage() + " restart the delivery service and retry.")
                    : Optional.empty();
        }
    }

    private String plainOrMark(String letter) {
        if (plain.prints(letter)) {
            return letter;
        }
        return isLetter(letter.codePointAt(0)) ? REPLACEMENT : "";
    }

    private static String advice(int letter) {
        int script = UScript.getScript(letter);
        String font = switch (script) {
            case UScript.HAN -> "a font of rare Chinese characters, such as Hanazono (fonts-hanazono)";
            case UScript.LATIN, UScript.GREEK, UScript.CYRILLIC -> "the font Noto Sans (fonts-noto-core)";
            default -> "the font Noto Sans " + UScript.getName(script).replace('_', ' ');
        };
        return ("No font has \"%s\" (U+%04X). Install %s or name it in waybill.label.fonts, restart the delivery service"
                        + " and retry. Or correct the address to other letters.")
                .formatted(Character.toString(letter), letter, font);
    }

    /** Of some script, and so part of a name. All else is decoration. */
    private static boolean isLetter(int codePoint) {
        return UCharacter.isLetterOrDigit(codePoint) && UScript.getScript(codePoint) != UScript.COMMON;
    }

    /** Each with its marks. */
    private static List<String> lettersOf(String text) {
        BreakIterator boundaries = BreakIterator.getCharacterInstance(ULocale.ROOT);
        boundaries.setText(text);
        List<String> letters = new ArrayList<>();
        for (int start = 0, end; (end = boundaries.next()) != BreakIterator.DONE; start = end) {
            letters.add(text.substring(start, end));
        }
        return letters;
    }

    /** One text, as its letters get their fonts. */
    private final class Setting {

        private final StringBuilder text = new StringBuilder();
        private final List<Run> runs = new ArrayList<>();
        private final String country;
        private final IntConsumer missing;
        private @Nullable Font font;
        private int script;

        Setting(String country, IntConsumer missing) {
            this.country = country;
            this.missing = missing;
        }

        Setting addAll(String letters) {
            lettersOf(letters).forEach(this::add);
            return this;
        }

        private void add(String letter) {
            // Styled letters, such as those of mathematics, are written as the letters that they stand for.
            String unstyled = Normalizer.normalize(letter, Normalizer.Form.NFKC);
            if (UScript.getScript(letter.codePointAt(0)) == UScript.COMMON
                    && !plain.prints(letter)
                    && isLetter(unstyled.codePointAt(0))
                    && tryToAdd(unstyled)) {
                return;
            }
            if (tryToAdd(letter)) {
                return;
            }
            if (letter.codePointCount(0, letter.length()) > 1) {
                letter.codePoints().mapToObj(Character::toString).forEach(this::add);
            } else if (isLetter(letter.codePointAt(0))) {
                missing.accept(letter.codePointAt(0));
                tryToAdd(REPLACEMENT);
            }
        }

        /** A word is shaped only within one font, so the font stays for as long as it and the script can. */
        private boolean tryToAdd(String letter) {
            int its = UScript.getScript(letter.codePointAt(0));
            boolean neutral = its == UScript.COMMON || its == UScript.INHERITED;
            if (font != null && (neutral || its == script) && Fonts.has(font, letter)) {
                runs.remove(runs.size() - 1);
            } else {
                Optional<Font> found = its == UScript.UNKNOWN ? Optional.empty() : fonts.find(letter, country);
                if (found.isEmpty()) {
                    return false;
                }
                font = found.get();
                script = its;
            }
            runs.add(new Run(font, text.append(letter).length()));
            return true;
        }
    }
}
