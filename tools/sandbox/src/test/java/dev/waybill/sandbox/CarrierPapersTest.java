package dev.waybill.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.oned.Code128Reader;
import dev.waybill.sandbox.Client.Answer;
import dev.waybill.sandbox.control.Ledger;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

/** The carrier's labels, customs forms and scan forms. */
class CarrierPapersTest extends SandboxFixture {

    @Test
    void a_label_is_a_picture_that_scans_and_can_be_converted() throws Exception {
        var shipment = new Parcel().with("/to_address/name", "^XZ~JR").boughtBy(client);
        var picture = ImageIO.read(new ByteArrayInputStream(
                client.get(shipment.text("/postage_label/label_url")).body()));
        var dots = new RGBLuminanceSource(800, 1200, picture.getRGB(0, 0, 800, 1200, null, 0, 800));

        var zpl = client.get(convert(shipment, "ZPL").text("/postage_label/label_zpl_url"));

        assertThat(new Code128Reader()
                        .decode(new BinaryBitmap(new HybridBinarizer(dots)), Map.of(DecodeHintType.TRY_HARDER, true))
                        .getText())
                .isEqualTo(shipment.text("/tracking_code"));
        assertThat(new String(zpl.body(), UTF_8))
                .startsWith("^XA")
                .contains("SAMPLE", shipment.text("/tracking_code"))
                .containsOnlyOnce("^XZ")
                .doesNotContain("~");
    }

    @Test
    void a_label_that_was_bought_in_another_format_stays_in_it() {
        var shipment = new Parcel().with("/options/label_format", "ZPL").boughtBy(client);

        assertThat(shipment.text("/postage_label/label_url")).endsWith(".zpl");
        assertThat(convert(shipment, "PDF").text("/error/code")).isEqualTo("SHIPMENT.POSTAGE.FORMAT_UNAVAILABLE");
        assertThat(convert(new Parcel().ratedBy(client), "ZPL").text("/error/code"))
                .isEqualTo("SHIPMENT.POSTAGE.REQUIRED");
    }

    @Test
    void a_return_keeps_its_addresses_and_its_label_swaps_them() throws IOException {
        var shipment = new Parcel()
                .with("/is_return", true)
                .with("/options/label_format", "PDF")
                .boughtBy(client);

        assertThat(shipment.text("/to_address/name")).isEqualTo("Ada Example");
        assertThat(textAt(shipment.text("/postage_label/label_url")))
                .containsSubsequence("Ada Example", "The Shop", "RETURN");
    }

    @Test
    void a_parcel_abroad_gets_a_form_that_lists_its_goods() throws IOException {
        assertThat(textAt(new Parcel().to("GB").declared().boughtBy(client).text("/forms/0/form_url")))
                .contains("SAMPLE", "2 x Mug", "691200", "25.5 USD");
    }

    @Test
    void a_shipment_is_on_one_scan_form_which_can_be_found_again() throws IOException {
        var first = new Parcel().boughtBy(client);
        var second = new Parcel().boughtBy(client);

        var form = client.manifest(first);

        assertThat(client.manifest(second, first).text("/error/message"))
                .contains("already", first.text("/id"))
                .doesNotContain(second.text("/id"));
        assertThat(client.read(first).json().path("scan_form")).isEqualTo(form.json());
        assertThat(client.read(second).json().path("scan_form").isNull()).isTrue();
        assertThat(client.get("/v2/scan_forms").json().path("scan_forms")).containsExactly(form.json());
        assertThat(textAt(form.text("/form_url"))).contains(first.text("/tracking_code"));
        assertThat(sandbox.ledger().scanForms()).extracting(Ledger.ScanForm::id).containsExactly(form.text("/id"));
    }

    @Test
    void a_scan_form_takes_only_live_labels_of_the_day_from_one_address_and_carrier() {
        var fine = new Parcel().boughtBy(client);
        var old = new Parcel().boughtBy(client);
        sandbox.backdate(old.text("/tracking_code"), 2);
        var courier = new Parcel()
                .on("1 Courier Court")
                .with("/to_address/phone", "2025550123")
                .ratedBy(client);
        var rates = courier.json().path("rates");
        client.buy(
                courier,
                rates.get(rates.findValuesAsString("carrier").indexOf("FedEx"))
                        .path("id")
                        .asString());

        assertThat(client.manifest().text("/error/code")).isEqualTo("SCAN_FORM.SHIPMENTS.REQUIRED");
        assertThat(client.manifest(fine, new Parcel().ratedBy(client)).text("/error/message"))
                .contains("no postage");
        assertThat(client.manifest(fine, client.ask(new Parcel().boughtBy(client), "refund"))
                        .text("/error/message"))
                .contains("refunded");
        assertThat(client.manifest(fine, old).text("/error/message")).contains("label_date");
        assertThat(client.manifest(fine, courier).text("/error/message")).contains("several carrier");
        assertThat(client.manifest(fine, new Parcel().with("/is_return", true).boughtBy(client))
                        .text("/error/message"))
                .contains("several addresses");
        assertThat(sandbox.ledger().scanForms()).isEmpty();
    }

    @Test
    void a_scan_form_can_take_a_while() {
        sandbox.controls().scanFormTime(Duration.ofMinutes(1));
        var form = client.manifest(new Parcel().boughtBy(client));
        sandbox.controls().reset();

        assertThat(form.text("/status")).isEqualTo("creating");
        assertThat(client.get("/v2/scan_forms/" + form.text("/id")).text("/status"))
                .isEqualTo("created");
    }

    private Answer convert(Answer shipment, String format) {
        return client.get("/v2/shipments/" + shipment.text("/id") + "/label?file_format=" + format);
    }

    private String textAt(String url) throws IOException {
        try (var pdf = Loader.loadPDF(client.get(url).body())) {
            return new PDFTextStripper().getText(pdf);
        }
    }
}
