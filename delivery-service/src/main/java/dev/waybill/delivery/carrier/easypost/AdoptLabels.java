package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.printing.LabelFiles;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import java.net.URI;
import org.springframework.stereotype.Service;

/** Takes a sold label into the record, whether its purchase was answered or it was found by reading back. */
@Service
class AdoptLabels {

    private static final int DOWNLOAD_TRIES = 3;

    private final EasyPostClient client;
    private final LabelFiles files;
    private final ChangeShipments changes;
    private final RecordCharges charges;

    AdoptLabels(EasyPostClient client, LabelFiles files, ChangeShipments changes, RecordCharges charges) {
        this.client = client;
        this.files = files;
        this.changes = changes;
        this.charges = charges;
    }

    /** The file comes first, so a labelled shipment can always be printed. Scans that came early are caught up. */
    Shipment adopt(Shipment shipment, String reference, RemoteShipment.Postage postage)
            throws CarrierError, InterruptedException {
        if (!postage.label().equals(shipment.label())) {
            fetchFile(shipment, reference, postage);
        }
        charges.record(shipment, reference, postage);
        return changes.apply(
                shipment.id(),
                (current, now) -> postage.applyTo(current.purchase().bought(reference, postage.label()), reference));
    }

    /** Whether its label was found after a restore, and cannot be printed yet. */
    boolean lacksFile(Shipment shipment, String reference) {
        Booking booking = shipment.booking();
        return booking != null
                && booking.wasFound()
                && !shipment.consignment().erased()
                && !files.has(shipment.id(), reference);
    }

    /** The papers come first, so a label that is stored has them all. */
    void fetchFile(Shipment shipment, String reference, RemoteShipment.Postage postage)
            throws CarrierError, InterruptedException {
        for (int i = 0; i < postage.papers().size(); i++) {
            files.keepPaper(
                    shipment.id(), reference, i, download(postage.papers().get(i)));
        }
        files.keep(shipment.id(), reference, download(postage.file()));
    }

    /** Repeating it here is safe, and cheaper than a new run of the job, which would have to read back first. */
    private LabelFile download(URI file) throws CarrierError, InterruptedException {
        for (int tries = 1; ; tries++) {
            try {
                return client.download(file);
            } catch (CarrierError error) {
                if (tries == DOWNLOAD_TRIES) {
                    throw error;
                }
            }
        }
    }
}
