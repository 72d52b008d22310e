package dev.waybill.delivery.round;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.contracts.round.ReportRequest;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.servicekit.access.Role;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ReportsTest extends OnARound {

    @Test
    void a_report_keeps_its_time_and_counts_once_however_often_it_is_sent() {
        Instant then = Instant.now().minusSeconds(7200).truncatedTo(ChronoUnit.SECONDS);
        Map<String, Object> report = proof(first);
        report.putAll(Map.of("at", then.toString(), "collected", Parcels.usd("25.00")));
        String path = round + "/reports/" + UUID.randomUUID();

        List<Reply> replies = AtOnce.run(4, i -> driver.put(path, report).expect(200));

        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        assertThat(depot.shipment(first).get("scans")).singleElement().satisfies(scan -> {
            assertThat(Instant.parse(scan.get("at").asString())).isEqualTo(then);
            assertThat(scan.get("by").asString()).isEqualTo(name);
        });
        assertThat(driver.get(round).text("/collected/0/amount")).isEqualTo("25.00");
        Reply photo = depot.api()
                .get("/reports/" + replies.get(0).text("/id") + "/photo")
                .expect(200);
        assertThat(photo.header("Content-Type")).isEqualTo("image/jpeg");
        assertThat(photo.bytes()).isEqualTo(report.get("photo"));
        driver.put(path, report(second, "delivered")).expect(409, "report_id_reused");
    }

    @Test
    void a_repeat_does_not_undo_an_admin_who_took_the_scan_back() {
        String path = round + "/reports/" + UUID.randomUUID();
        Map<String, Object> report = report(first, "delivered");
        driver.put(path, report).expect(200);
        depot.api()
                .delete(depot.path(first) + "/scans/"
                        + depot.shipment(first).at("/scans/0/id").asString());

        driver.put(path, report).expect(200);

        assertThat(depot.field(first, "status")).isEqualTo("labelled");
    }

    @Test
    void a_report_on_a_stop_that_was_taken_off_or_handed_over_is_kept_and_moves_nothing() {
        depot.api().put(round, stops(name, second)).expect(200);
        assertThat(send(driver, proof(first)).expect(200).text("/refusal")).contains("taken off");
        depot.as("relief-" + first.id(), Role.DRIVER);
        depot.api().put(round, stops("relief-" + first.id(), second)).expect(200);

        assertThat(send(driver, proof(second)).expect(200).text("/refusal")).contains("another driver");

        driver.get(round).expect(404);
        assertThat(List.of(depot.field(first, "status"), depot.field(second, "status")))
                .containsOnly("labelled");
        assertThat(kept().at("/items/0/pictures")).hasSize(2);
        assertThat(depot.api().get("/rounds?driver=relief-" + first.id()).number("/items/0/refused"))
                .isEqualTo(2);
    }

    @Test
    void a_delivery_of_a_parcel_that_was_cancelled_meanwhile_is_refused_and_calls_a_person() {
        Map<String, Object> report = report(first, "delivered");
        depot.send(first.cancelled());

        assertThat(send(driver, report).expect(200).text("/refusal")).contains("voided");

        depot.awaitAttention(first, "stray_scan");
    }

    @Test
    void a_customer_who_comes_home_a_minute_later_still_gets_the_parcel() {
        assertThat(send(driver, report(first, "attempted"))
                        .expect(200)
                        .at("/refusal")
                        .isString())
                .isFalse();
        assertThat(send(driver, report(first, "delivered"))
                        .expect(200)
                        .at("/refusal")
                        .isString())
                .isFalse();

        assertThat(states()).containsExactly("open", "delivered");
        assertThat(send(driver, report(first, "attempted")).text("/refusal")).contains("delivered already");
    }

    @Test
    void what_is_too_large_or_no_picture_is_refused_with_its_report() {
        byte[] png = picture("png", 40);
        List<byte[]> wrong = List.of(
                "<svg onload='alert(1)'/>".getBytes(UTF_8),
                new byte[0],
                Arrays.copyOf(png, 40),
                picture("gif", 40),
                picture("png", 2049));
        Map<String, Object> report = report(first, "delivered");

        for (byte[] photo : wrong) {
            report.put("photo", photo);
            assertThat(send(driver, report).expect(422).text("/errors/0/pointer"))
                    .isEqualTo("/photo");
        }
        report.put("photo", Arrays.copyOf(png, ReportRequest.LARGEST_PICTURE + 1));
        send(driver, report).expect(413);

        assertThat(depot.field(first, "status")).isEqualTo("labelled");
    }

    @Test
    void names_and_pictures_go_with_the_customer_and_a_late_report_brings_none_back() {
        String id = send(driver, proof(first)).expect(200).text("/id");
        var known = new ShipmentSummary(UUID.fromString(idOf(first)), ShipmentStatus.DELIVERED, null, null, null);

        depot.send(first.erased(OrderStatus.DELIVERED, known));
        send(driver, proof(first)).expect(200);

        assertThat(kept().items()).hasSize(2);
        assertThat(kept().body()).doesNotContain("Ada", "porch", "photo", "signature");
        assertThat(driver.get(round).at("/stops/1").toString()).doesNotContain("Ada", "Main St", "Ring", "5550123");
        depot.api().get("/reports/" + id + "/photo").expect(404);
    }

    @Test
    void old_pictures_are_removed_and_their_report_stays() {
        String old = send(driver, proof(first)).text("/id");
        String recent = send(driver, proof(second)).text("/id");
        depot.db()
                .sql("update stop_pictures set stored_at = now() - interval '401 days' where report_id = ?::uuid")
                .param(old)
                .update();

        depot.bean(ForgetProofs.class).forgetOldPictures();

        depot.api().get("/reports/" + old + "/photo").expect(404);
        depot.api().get("/reports/" + recent + "/photo").expect(200);
        assertThat(kept().text("/items/0/signedBy")).isEqualTo("Ada");
    }

    private Reply kept() {
        return depot.api().get("/reports?orderId=" + first.id()).expect(200);
    }

    private Map<String, Object> proof(TestOrder order) {
        Map<String, Object> report = report(order, "delivered");
        report.putAll(Map.of(
                "signedBy",
                "Ada",
                "note",
                "On the porch",
                "signature",
                picture("png", 40),
                "photo",
                picture("jpeg", 1600)));
        return report;
    }

    private static byte[] picture(String format, int width) {
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(new BufferedImage(width, 30, BufferedImage.TYPE_INT_RGB), format, bytes);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return bytes.toByteArray();
    }
}
