package dev.waybill.delivery.label.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypesetterTest {

    private static final Typesetter TYPESETTER = new Typesetter(List.of());

    @ParameterizedTest
    @ValueSource(strings = {"12345-6789", "+966 55 123", "١٢٣-٤٥"})
    void a_number_after_arabic_stands_to_its_left_and_keeps_its_order(String number) {
        Line line = line("الرياض " + number);
        Line alone = line("م " + number);
        String firstGroup = number.split("[- ]", -1)[0];

        assertThat(line.text()).endsWith(number);
        assertThat(inkAtTheLeft(line, 1))
                .isEqualTo(inkAtTheLeft(alone, 1))
                .isEqualTo(inkAtTheLeft(line("م " + firstGroup), 1));
    }

    @Test
    void letters_join_and_stack() {
        assertThat(line("لا").width()).isLessThan(line("ل").width() + line("ا").width() - 0.1f);
        assertThat(line("क्ष").width()).isLessThan(line("क").width() + line("ष").width() - 0.3f);
        assertThat(line("ผู้").width()).isCloseTo(line("ผ").width(), within(0.01f));
    }

    @Test
    void thai_breaks_between_its_words() {
        assertThat(TYPESETTER.set("ถนนตัวอย่างประเทศไทย", "TH").wrap(6))
                .extracting(Line::text)
                .startsWith("ถนนตัวอย่าง");
    }

    @Test
    void a_character_has_the_form_of_the_country_that_reads_it() {
        assertThat(new Area(TYPESETTER.set("直", "JP").wrap(9).get(0).outline().get())
                        .equals(new Area(TYPESETTER
                                .set("直", "CN")
                                .wrap(9)
                                .get(0)
                                .outline()
                                .get())))
                .isFalse();
    }

    @Test
    void any_text_wraps_within_its_width() {
        int[] starts = {
            0, 0x20, 0x300, 0x5D0, 0x620, 0x660, 0x900, 0xE00, 0x2000, 0x2028, 0x2060, 0x3040, 0xD800, 0x1F600
        };
        Random random = new Random(17);
        for (int i = 0; i < 300; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(40), 0, starts.length)
                    .forEach(block -> text.appendCodePoint(starts[block] + random.nextInt(64)));

            assertThat(TYPESETTER.set(text.toString(), "US").wrap(6))
                    .as("%s", text)
                    .allSatisfy(line -> {
                        assertThat(line.width()).isLessThan(7);
                        assertThat(line.outline().get()).isNotNull();
                    });
        }
    }

    @Test
    void a_font_that_the_shop_adds_goes_before_the_built_in_ones(@TempDir Path folder) throws Exception {
        Fonts fonts = new Fonts(List.of(liberation(folder)));

        assertThat(fonts.find("ש", "IL").orElseThrow().getFamily()).isEqualTo("Liberation Sans");
        assertThat(fonts.find("ก", "TH").orElseThrow().getFamily()).startsWith("Noto Sans Thai");
    }

    @Test
    void a_font_of_the_system_is_found_with_no_setting(@TempDir Path folder) throws Exception {
        GraphicsEnvironment.getLocalGraphicsEnvironment()
                .registerFont(Font.createFonts(liberation(folder).toFile())[0]);

        assertThat(TYPESETTER.objectionTo("ᶏᶐ", "US")).isEmpty();
        assertThat(line("ᶏᶐ").text()).isEqualTo("ᶏᶐ");
    }

    @Test
    void a_file_that_is_no_font_is_named(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("notes.ttf"), "not a font");

        assertThatThrownBy(() -> new Typesetter(List.of(file)))
                .hasMessageContainingAll("waybill.label.fonts", "notes.ttf");
    }

    private static Line line(String text) {
        return TYPESETTER.set(text, "US").wrap(100).get(0);
    }

    /** Which spots of a grid have ink. */
    private static String inkAtTheLeft(Line line, float ems) {
        Area ink = new Area(line.outline().get());
        StringBuilder spots = new StringBuilder();
        for (int spot = 0; spot < 400; spot++) {
            spots.append(
                    ink.intersects(new Rectangle2D.Float(
                                    spot % 20 * ems / 20, Math.floorDiv(spot, 20) / -20f, 0.01f, 0.01f))
                            ? '#'
                            : '.');
        }
        return spots.toString();
    }

    private static Path liberation(Path folder) throws IOException {
        Path file = folder.resolve("added.ttf");
        try (InputStream font =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            Files.copy(font, file);
        }
        return file;
    }
}
