package dev.waybill.delivery.label.text;

import com.ibm.icu.lang.UScript;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.springframework.core.io.ClassPathResource;

/**
 * Finds a font for a letter: one that the shop added, else one that comes with Waybill, else one of the system. A font
 * is opened when its script is first met, and is read from a file, so it stays out of the heap.
 */
final class Fonts {

    private static final String EAST_ASIAN = "NotoSansCJK-Regular.ttc";
    private static final Set<String> ALIASES =
            Set.of(Font.DIALOG, Font.DIALOG_INPUT, Font.MONOSPACED, Font.SERIF, Font.SANS_SERIF);

    private final List<Path> added;
    private final Map<String, List<Font>> opened = new ConcurrentHashMap<>();

    Fonts(List<Path> added) {
        added.forEach(Fonts::requireFont);
        this.added = added;
    }

    /**
     * @param letter with its marks
     * @param country decides between the Japanese, Korean and Chinese forms of one character
     * @throws NoTextLayout if this Java cannot open fonts at all
     */
    Optional<Font> find(String letter, String country) {
        Stream<Supplier<Stream<Font>>> places = Stream.of(
                () -> added.stream().flatMap(file -> open(file.toString(), () -> Font.createFonts(file.toFile()))),
                () -> builtIn(fileFor(UScript.getScript(letter.codePointAt(0))), country),
                () -> builtIn(PlainFont.FILE, country),
                () -> builtIn(EAST_ASIAN, country),
                Fonts::installed);
        return places.flatMap(
                        place -> place.get().filter(font -> has(font, letter)).limit(1))
                .findFirst();
    }

    static boolean has(Font font, String letter) {
        return font.canDisplayUpTo(letter) == -1;
    }

    private Stream<Font> builtIn(String name, String country) {
        ClassPathResource file = new ClassPathResource("fonts/" + name);
        String forms = switch (country) {
            case "JP" -> "CJK JP";
            case "KR", "KP" -> "CJK KR";
            case "TW", "HK", "MO" -> "CJK TC";
            default -> "CJK SC";
        };
        return open(name, () -> {
                    if (!file.exists()) {
                        return new Font[0];
                    }
                    try (InputStream bytes = file.getInputStream()) {
                        return Font.createFonts(bytes);
                    }
                })
                .sorted(Comparator.comparing(font -> !font.getName().contains("Sans " + forms)));
    }

    private static String fileFor(int script) {
        return switch (script) {
            case UScript.ARABIC -> "NotoNaskhArabic-Regular.ttf";
            case UScript.KHMER -> "NotoSansKhmerUI-Regular.ttf";
            case UScript.NKO -> "NotoSansNKo-Regular.ttf";
            case UScript.SYRIAC -> "NotoSansSyriacEstrangela-Regular.ttf";
            default -> "NotoSans" + UScript.getName(script).replace("_", "") + "-Regular.ttf";
        };
    }

    /** The regular face of a family has its shortest name. */
    private static Stream<Font> installed() {
        return Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .filter(font ->
                        ALIASES.stream().noneMatch(alias -> font.getName().startsWith(alias + ".")))
                .sorted(Comparator.comparing(
                        font -> font.getName().replace(" Regular", "").length()));
    }

    private Stream<Font> open(String name, Opening opening) {
        return opened
                .computeIfAbsent(name, absent -> {
                    try {
                        return List.of(opening.fonts());
                    } catch (IOException | FontFormatException | LinkageError | InternalError e) {
                        throw new NoTextLayout(name, e);
                    }
                })
                .stream();
    }

    /** Without the JDK's text layout, so that a server that lacks it still starts. */
    private static void requireFont(Path file) {
        try (var bytes = new RandomAccessReadBufferedFile(file)) {
            if (file.toString().endsWith(".ttc")) {
                TrueTypeCollection.processAllFontHeaders(file.toFile(), header -> {});
            } else {
                new OTFParser().parse(bytes).close();
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "waybill.label.fonts: " + file + " is not a font (.ttf, .otf or .ttc) that can be read", e);
        }
    }

    private interface Opening {
        Font[] fonts() throws IOException, FontFormatException;
    }
}
