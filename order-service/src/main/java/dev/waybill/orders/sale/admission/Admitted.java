package dev.waybill.orders.sale.admission;

import dev.waybill.contracts.sale.SaleEntry;
import io.swagger.v3.oas.annotations.media.Schema;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** What a winner is told. It is the same on every repeat, also once the order exists. */
@Schema(name = "SaleAdmission")
record Admitted(SaleEntry.Status status, long position, int quantity) {

    static ResponseEntity<Admitted> reply(long position, int quantity) {
        return ResponseEntity.accepted()
                .contentType(MediaType.APPLICATION_JSON)
                .body(new Admitted(SaleEntry.Status.ADMITTED, position, quantity));
    }
}
