package dev.waybill.delivery.printing;

import static java.util.Objects.requireNonNull;

import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.shipment.Shipment;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Labels and papers as a carrier sold them. Printing one never depends on the carrier being up. */
@Repository
public class LabelFiles {

    private static final String LABEL = "label";
    private static final String ZPL = "zpl";
    private static final String PAPER = "paper ";

    private final JdbcClient db;

    LabelFiles(JdbcClient db) {
        this.db = db;
    }

    public void keep(UUID shipmentId, String reference, LabelFile file) {
        keep(shipmentId, reference, LABEL, file);
    }

    public void keepPaper(UUID shipmentId, String reference, int position, LabelFile file) {
        keep(shipmentId, reference, PAPER + position, file);
    }

    /** Only beside its label, so that it is not stored after an erasure has removed that. */
    void keepZpl(Shipment shipment, LabelFile file) {
        db.sql("""
                        insert into label_files (shipment_id, reference, part, media_type, content)
                        select shipment_id, reference, ?, ?, ? from label_files
                        where shipment_id = ? and reference = ? and part = ?
                        on conflict do nothing
                        """)
                .params(
                        ZPL,
                        file.type().toString(),
                        file.content(),
                        shipment.id(),
                        requireNonNull(shipment.reference()),
                        LABEL)
                .update();
    }

    public boolean has(UUID shipmentId, String reference) {
        return db.sql("select exists (select from label_files where shipment_id = ? and reference = ? and part = ?)")
                .params(shipmentId, reference, LABEL)
                .query(Boolean.class)
                .single();
    }

    Optional<LabelFile> label(Shipment shipment) {
        return find(shipment, LABEL).stream().findFirst();
    }

    Optional<LabelFile> zpl(Shipment shipment) {
        return find(shipment, ZPL).stream().findFirst();
    }

    List<LabelFile> papers(Shipment shipment) {
        return find(shipment, PAPER);
    }

    private void keep(UUID shipmentId, String reference, String part, LabelFile file) {
        db.sql("""
                        insert into label_files (shipment_id, reference, part, media_type, content) values (?, ?, ?, ?, ?)
                        on conflict do nothing
                        """)
                .params(shipmentId, reference, part, file.type().toString(), file.content())
                .update();
    }

    private List<LabelFile> find(Shipment shipment, String part) {
        return db.sql("""
                        select media_type, content from label_files
                        where shipment_id = ? and reference = ? and starts_with(part, ?)
                        order by part
                        """)
                .param(shipment.id())
                .param(shipment.reference())
                .param(part)
                .query((row, number) -> new LabelFile(MediaType.valueOf(row.getString(1)), row.getBytes(2)))
                .list();
    }
}
