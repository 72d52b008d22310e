package dev.waybill.delivery.label;

import dev.waybill.contracts.Address;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes documents of labels, and tells beforehand whether an address would come out rightly. */
public final class LabelPrinter {

    private final LabelFonts fonts;

    /** Takes TrueType files for characters that the built-in font lacks. */
    public LabelPrinter(List<Path> addedFonts) {
        this.fonts = new LabelFonts(addedFonts);
    }

    /** Why this address cannot be printed, and what to do about it. Cheap enough to ask for every order. */
    public Optional<String> objectionTo(Address to) {
        return Stream.of(to.name(), to.street1(), to.street2(), to.city(), to.region(), to.postcode())
                .filter(text -> !isPlain(text))
                .flatMapToInt(text -> Scripts.shape(text).codePoints())
                .filter(codePoint -> !fonts.canPrint(codePoint))
                .mapToObj(LabelPrinter::objection)
                .findFirst();
    }

    public LabelDocument newDocument() {
        return new LabelDocument(fonts);
    }

    private static boolean isPlain(@Nullable String text) {
        return text == null || text.chars().allMatch(character -> character < 128);
    }

    private static String objection(int codePoint) {
        String character = "\"%s\" (U+%04X)".formatted(Character.toString(codePoint), codePoint);
        return Scripts.canDraw(codePoint)
                ? "No label font has " + character + ". Add a font that has it to waybill.label.fonts and retry, or"
                        + " correct the address to Latin letters."
                : "Labels cannot print the script of " + character + ". Correct the address to Latin letters.";
    }
}
