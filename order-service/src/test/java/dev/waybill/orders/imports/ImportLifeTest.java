package dev.waybill.orders.imports;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.jobs.Queues;
import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer.Result;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Collections;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class ImportLifeTest {

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);
    private final String ref = Shop.unique("life");

    @AfterEach
    void resumeTheQueue() {
        shop.bean(Queues.class).setPaused(ImportJob.QUEUE, false);
    }

    @Test
    void workers_that_take_over_from_each_other_count_each_order_once() {
        String mug = shop.product(10_000);
        UUID id = startPaused("", Importer.orders(ref, 2500, mug));

        AtOnce.run(3, worker -> {
            read(id);
            while (shop.bean(ApplyImport.class).nextBatch(id)) {
                assertThat(summary(id).number("/duplicate")).isZero();
            }
            return worker;
        });

        assertThat(importer.awaitEnd(id.toString()).counts()).isEqualTo("2500 created");
        assertThat(shop.available(mug)).isEqualTo(7500);
        assertThat(leftOf(id)).isZero();
    }

    @Test
    void a_cancel_keeps_what_was_imported_and_a_repeat_takes_the_rest() {
        String mug = shop.product(10_000);
        String file = Importer.orders(ref, 600, mug);
        UUID id = startPaused("?fileName=march.csv", file);
        read(id);
        shop.bean(ApplyImport.class).nextBatch(id);

        assertThat(summary(id).number("/percent")).isEqualTo(83);
        assertThat(shop.api().get("/imports").text("/items/0/fileName")).isEqualTo("march.csv");
        assertThat(leftOf(id)).isEqualTo(100);

        Reply cancelled = shop.api().post("/imports/" + id + "/cancel").expect(200);
        resumeTheQueue();

        assertThat(cancelled.text("/status")).isEqualTo("failed");
        assertThat(cancelled.text("/error")).startsWith("Cancelled by admin.");
        assertThat(leftOf(id)).isZero();
        assertThat(importer.run(file).counts()).isEqualTo("100 created, 500 duplicate");
    }

    @Test
    void an_import_that_was_staged_with_fewer_columns_finishes() {
        String mug = shop.product(10);
        UUID id = startPaused(
                "",
                "Name,Financial Status,Lineitem sku,Lineitem requires shipping,Lineitem fulfillment status,"
                        + "Lineitem quantity,Lineitem price,Currency,Shipping Name,Shipping Address1,Shipping City,Shipping Zip,"
                        + "Shipping Country,Risk Level\n"
                        + ref + ",paid," + mug + ",true,pending,1,8.00,EUR,Ada,Ring 1,Bonn,53111,DE,Low\n");
        read(id);
        shop.db().sql("""
                        with header as (
                            update imports set header = (header::jsonb #- '{columns,risk_level}' #- '{columns,RISK_LEVEL}')::text
                            where id = :id)
                        update import_rows set cells = (cells::jsonb - -1)::text where import_id = :id
                        """).param("id", id).update();
        resumeTheQueue();

        assertThat(importer.awaitEnd(id.toString()).counts()).isEqualTo("1 created");
    }

    @Test
    void wide_rows_make_smaller_batches_and_an_order_that_is_larger_than_one_comes_whole() {
        String mug = shop.product(10_000);
        String wide = "," + "\u674e".repeat(400) + "\n";
        var file = new StringBuilder(Importer.HEADER.replace("\n", ",product_name\n"));
        file.append(Importer.row(ref + "-whole", mug, 1).replace("\n", wide).repeat(2000));
        IntStream.range(0, 200)
                .forEach(n -> file.append(
                        Importer.row(ref + "-" + n, mug, 1).replace("\n", wide).repeat(10)));
        UUID id = startPaused("", file.toString());
        read(id);

        shop.bean(ApplyImport.class).nextBatch(id);
        assertThat(importer.order(ref + "-whole").get("lines")).hasSize(2000);
        shop.bean(ApplyImport.class).nextBatch(id);
        assertThat(summary(id).number("/created")).isBetween(100L, 180L);

        resumeTheQueue();
        assertThat(importer.awaitEnd(id.toString()).counts()).isEqualTo("201 created");
        assertThat(shop.available(mug)).isEqualTo(6000);
    }

    @Test
    void short_rows_that_name_large_orders_make_smaller_batches() {
        String mug = shop.product(100_000);
        importer.run(Importer.orders(ref, 8, mug)
                .lines()
                .skip(1)
                .map(row -> (row + "\n").repeat(2000))
                .collect(joining("", Importer.HEADER, "")));
        UUID id = startPaused("", Importer.orders(ref, 9, mug));
        read(id);

        shop.bean(ApplyImport.class).nextBatch(id);
        assertThat(summary(id).number("/rejected")).isBetween(1L, 7L);

        resumeTheQueue();
        assertThat(importer.awaitEnd(id.toString()).counts()).isEqualTo("1 created, 8 rejected");
    }

    @Test
    void a_fault_late_in_the_file_imports_nothing_and_leaves_nothing() {
        String mug = shop.product(10_000);

        Result result = importer.run(Importer.orders(ref, 2500, mug).replace(ref + "-7,", ",") + "\"unclosed");

        assertThat(result.places()).containsExactly("2502 - wrong_quotes");
        assertThat(shop.available(mug)).isEqualTo(10_000);
        assertThat(leftOf(UUID.fromString(result.summary().text("/id")))).isZero();
    }

    @Test
    void an_import_that_nobody_works_on_is_ended_and_later_forgotten() {
        UUID id = startPaused("?dryRun=true", Importer.orders(ref, 1, "MUG"));
        shop.db()
                .sql("update imports set created_at = now() - interval '8 days' where id = ?")
                .param(id)
                .update();
        shop.bean(TidyImports.class).tidy();

        assertThat(summary(id).text("/error")).contains("did not finish");
        assertThat(leftOf(id)).isZero();

        shop.db()
                .sql("update imports set finished_at = now() - interval '31 days' where id = ?")
                .param(id)
                .update();
        shop.bean(TidyImports.class).tidy();

        shop.api().get("/imports/" + id + "/problems").expect(404);
    }

    @Test
    void a_request_that_is_unclear_starts_nothing() {
        String file = Importer.HEADER;

        assertThat(importer.upload("?dryrun=true", "text/csv", file).expect(422).pointers())
                .containsExactly("/dryrun");
        assertThat(importer.upload("?dryRun", "text/csv", file).expect(422).pointers())
                .containsExactly("/dryRun");
        assertThat(importer.upload("?currency=dollar", "text/csv", file)
                        .expect(422)
                        .pointers())
                .containsExactly("/currency");
        assertThat(importer.upload("", "text/csv; charset=klingon", file)
                        .expect(415)
                        .text("/detail"))
                .contains("klingon");
        assertThat(importer.upload("", "application/json", file).expect(415).text("/detail"))
                .contains("text/csv");
        shop.api()
                .withKey(TestKeys.VIEWER)
                .withHeader("Content-Type", "text/csv")
                .post("/imports", file)
                .expect(403);
    }

    @Test
    void a_file_of_no_declared_length_is_refused_past_the_limit() {
        var file = BodyPublishers.ofByteArrays(Collections.nCopies(101, new byte[1 << 20]));

        importer.upload("", "text/csv", file).expect(413, "too_large");
    }

    @Test
    void orders_wait_for_an_earlier_file_of_products() {
        UUID products = startPaused("", "sku,name,weight_grams,on_hand\n" + ref + ",Mug,350,5\n");
        String orders = importer.start("", Importer.orders(ref, 1, ref));
        shop.db()
                .sql("update messaging.jobs set run_at = now() + interval '1 day' where payload::text like ?")
                .param("%" + products + "%")
                .update();
        resumeTheQueue();
        Shop.eventually(() ->
                assertThat(summary(UUID.fromString(orders)).text("/phase")).isNotIn("queued", "reading"));

        read(products);
        shop.bean(ApplyImport.class).nextBatch(products);
        shop.bean(ApplyImport.class).nextBatch(products);

        assertThat(importer.awaitEnd(orders).counts()).isEqualTo("1 created");
    }

    private UUID startPaused(String query, String file) {
        importer.run(Importer.HEADER);
        shop.bean(Queues.class).setPaused(ImportJob.QUEUE, true);
        return UUID.fromString(importer.start(query, file));
    }

    private void read(UUID id) {
        Assertions.assertDoesNotThrow(() -> shop.bean(ReadUpload.class).read(id));
    }

    private Reply summary(UUID id) {
        return shop.api().get("/imports/" + id).expect(200);
    }

    private long leftOf(UUID id) {
        return Stream.of("import_uploads", "import_rows", "import_loose_lines", "import_dry_run_stock")
                .mapToLong(table -> shop.db()
                        .sql("select count(*) from " + table + " where import_id = ?")
                        .param(id)
                        .query(Long.class)
                        .single())
                .sum();
    }
}
