package dev.waybill.delivery.label;

import static dev.waybill.delivery.TestOrder.UNPRINTABLE_NAME;
import static dev.waybill.delivery.TestOrder.address;
import static dev.waybill.delivery.label.Samples.CODE;
import static dev.waybill.delivery.label.Samples.PRINTER;
import static dev.waybill.delivery.label.Samples.kept;
import static dev.waybill.delivery.label.Samples.labelTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.Zpls;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptsTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë Łukasiewicz-Müller",
                "Nguyễn Thị Ánh",
                "Ольга Щербакова",
                "Γιώργος Παπαδόπουλος",
                "ნინო ბერიძე",
                "山田 太郎",
                "प्रिया शर्मा",
                "(Ada) \\ <b>%s</b>"
            })
    void a_name_can_be_copied_from_the_pdf_as_it_was_written(String name) throws Exception {
        assertThat(PRINTER.objectionTo(address(name, "1 Main St"))).isEmpty();
        assertThat(textOfLabelFor(name)).contains(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TH | ผู้รับ ตัวอย่าง | 1 ถนนตัวอย่างแขวงพระบรมมหาราชวังเขตพระนคร | กรุงเทพมหานคร | | 10200
            SA | محمد عبد الله | شارع المثال 1 | الرياض | | 12345-6789
            IL | שרה כהן | רחוב הרצל 12/3 | תל אביב | | 6100001
            IN | प्रिया शर्मा क्षत्रिय | 12 महात्मा गांधी मार्ग | दिल्ली | தமிழ்நாடு | 110001
            BD | শ্রীমতী ঐশ্বর্যা | ১২ বঙ্গবন্ধু সড়ক | ঢাকা | | 1000
            LK | ශ්‍රී නිමල් | 12 ගාලු පාර | කොළඹ | | 00300
            KH | សុខ ស្រីពៅ | ផ្លូវ ២៧១ | ភ្នំពេញ | | 120101
            MM | အောင်ကျော် | ၁၂ ပြည်လမ်း | ရန်ကုန် | | 11041
            ET | አበበ ቢቂላ | ቦሌ መንገድ 12 | አዲስ አበባ | | 1000
            JP | 山田 はなこ | 千代田1-1 サンプルタワー | 千代田区 | 東京都 | 100-0001
            CN | 王小明 | 建国路88号 | 朝阳区 | 北京市 | 100022
            KR | 김민준 | 세종대로 110 | 중구 | 서울특별시 | 04524
            RU | Ольга Щербакова | ул. Тверская, д. 1 | Москва | | 125009
            """)
    void a_living_script_prints_alike_on_both_printers_with_nothing_installed(
            String country, String name, String street, String city, String region, String postcode) throws Exception {
        var to = new Address(name, street, null, city, region, postcode, country);

        byte[] pdf = kept(country, PRINTER.pdf(labelTo(to)));
        Zpls zpl = new Zpls(kept(country, PRINTER.zpl(labelTo(to))));

        assertThat(PRINTER.objectionTo(to)).isEmpty();
        assertThat(Pdfs.text(pdf)).doesNotContain("\uFFFD");
        assertThat(zpl.barcode()).isEqualTo(CODE);
        assertThat(inkOfTheAddress(zpl.picture()) / inkOfTheAddress(Pdfs.picture(pdf)))
                .isBetween(0.85, 1.35);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Example 🎁",
                "👩‍👩‍👧 Ada Example 🇩🇪",
                "Ada Example \uE000",
                "Ada\u200B Example\uFE0F",
                "𝓐𝓭𝓪 Example",
                "Ada\n\tExample"
            })
    void decoration_never_stops_a_parcel(String name) throws Exception {
        assertThat(PRINTER.objectionTo(address(name, "1 Main St"))).isEmpty();
        assertThat(textOfLabelFor(name).lines()).contains("Ada Example");
    }

    @Test
    void accents_typed_apart_print_like_clean_text() throws Exception {
        assertThat(textOfLabelFor("Zoe\u0308 Example")).contains("Zoë Example");
    }

    @Test
    void a_letter_that_no_font_has_is_named_with_the_font_to_install() throws Exception {
        assertThat(PRINTER.objectionTo(address(UNPRINTABLE_NAME, "1 Main St")).orElseThrow())
                .contains("U+11DB0", "Noto Sans Tolong Siki", "waybill.label.fonts");
        assertThat(textOfLabelFor(UNPRINTABLE_NAME)).contains("\uFFFD\uFFFD");
    }

    private static String textOfLabelFor(String name) throws IOException {
        return Pdfs.text(PRINTER.pdf(labelTo(address(name, "1 Main St"))).content());
    }

    private static double inkOfTheAddress(BufferedImage label) {
        return Arrays.stream(label.getRGB(0, 260, 800, 540, null, 0, 800))
                .filter(dot -> (dot & 0xFF) < 128)
                .count();
    }
}
