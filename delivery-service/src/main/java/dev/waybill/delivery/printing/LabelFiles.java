package dev.waybill.delivery.printing;

import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.shipment.Shipment;
import java.util.Optional;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Labels as a carrier sold them. Printing one never depends on the carrier being up. */
@Repository
public class LabelFiles {

    private final JdbcClient db;

    LabelFiles(JdbcClient db) {
        this.db = db;
    }

    public void keep(UUID shipmentId, String reference, LabelFile file) {
        db.sql("""
                insert into label_files (shipment_id, reference, media_type, content) values (?, ?, ?, ?)
                on conflict do nothing
                """)
                .params(shipmentId, reference, file.type().toString(), file.content())
                .update();
    }

    public boolean has(UUID shipmentId, String reference) {
        return db.sql("select exists (select from label_files where shipment_id = ? and reference = ?)")
                .params(shipmentId, reference)
                .query(Boolean.class)
                .single();
    }

    Optional<LabelFile> find(Shipment shipment) {
        return db.sql("select media_type, content from label_files where shipment_id = ? and reference = ?")
                .param(shipment.id())
                .param(shipment.reference())
                .query((row, number) -> new LabelFile(MediaType.valueOf(row.getString(1)), row.getBytes(2)))
                .optional();
    }
}
