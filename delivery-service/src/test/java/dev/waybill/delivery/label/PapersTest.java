package dev.waybill.delivery.label;

import static dev.waybill.delivery.label.Samples.ADA;
import static dev.waybill.delivery.label.Samples.CODE;
import static dev.waybill.delivery.label.Samples.PRINTER;
import static dev.waybill.delivery.label.Samples.SHOP;
import static dev.waybill.delivery.label.Samples.kept;
import static dev.waybill.delivery.label.Samples.labelTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.Pdfs;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PapersTest {

    private static final LocalDate DAY = LocalDate.of(2026, 3, 5);
    private static final Address TOKYO =
            new Address("山田 太郎", "千代田1-1", null, "千代田区", "東京都", "100-0001", "JP", null, "+81 3 5555 0123");
    private static final Address DRESDEN =
            new Address("Ada Example", "Beispielweg 1", null, "Dresden", null, "01067", "DE");
    private static final List<Invoice.Line> GOODS = List.of(
            new Invoice.Line(
                    "Stoneware mug, glazed by hand, with a lid",
                    "6912.00.4810",
                    "PT",
                    3,
                    1050,
                    new BigDecimal("10.00")),
            new Invoice.Line("Green tea", "090210", "JP", 1, 120, new BigDecimal("8.50")));

    @Test
    void a_manifest_lists_every_parcel_over_numbered_pages() throws Exception {
        List<Manifest.Parcel> parcels = IntStream.range(100, 160)
                .mapToObj(n -> new Manifest.Parcel(
                        "WBMBPQ4R2A7K3" + n, "web-" + n, n % 7 == 0 ? TOKYO : ADA, 500, n == 103 ? "42.50 USD" : null))
                .toList();

        byte[] pdf = kept("manifest", PRINTER.manifest(new Manifest("M-17", DAY, "Own fleet", SHOP, parcels)));

        assertThat(Pdfs.text(pdf))
                .containsSubsequence(
                        parcels.stream().map(Manifest.Parcel::trackingCode).toList())
                .contains(
                        "2026-03-05",
                        "42.50 USD",
                        "60 parcels",
                        "30.000 kg",
                        "Received by",
                        "Page 1 of 4",
                        "Page 4 of 4");
    }

    @Test
    void an_invoice_gives_customs_each_products_code_origin_weight_and_value() throws Exception {
        byte[] pdf = kept("invoice", PRINTER.invoice(invoice(SHOP, TOKYO)));

        assertThat(Pdfs.text(pdf))
                .contains("Harbour Goods", "山田 太郎", "+81 3 5555 0123", CODE, "Value, USD", "Signature of Grace Example")
                .containsSubsequence("6912.00.4810", "Portugal", "3", "1.050 kg", "3.33", "10.00")
                .containsSubsequence("Total", "4", "1.170 kg", "18.50");
    }

    @Test
    void the_invoice_of_a_return_declares_no_sale() throws Exception {
        var back = new Invoice("web-1001 #2", DAY, TOKYO, SHOP, CODE, "USD", GOODS, TOKYO.name(), true);

        assertThat(Pdfs.text(kept("invoice-of-a-return", PRINTER.invoice(back))))
                .contains("Returned goods")
                .doesNotContain("Sale of goods");
    }

    @Test
    void papers_follow_their_label_at_the_size_of_the_shops_office_paper() throws Exception {
        LabelFile joined = PRINTER.join(List.of(
                PRINTER.pdf(labelTo(TOKYO)),
                PRINTER.invoice(invoice(SHOP, TOKYO)),
                PRINTER.invoice(invoice(DRESDEN, TOKYO))));

        assertThat(Pdfs.pageSizes(joined.content())).containsExactly("4x6", "9x11", "8x12");
    }

    private static Invoice invoice(Address from, Address to) {
        return new Invoice("web-1001", DAY, from, to, CODE, "USD", GOODS, "Grace Example", false);
    }
}
