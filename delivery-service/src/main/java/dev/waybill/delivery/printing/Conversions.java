package dev.waybill.delivery.printing;

import dev.waybill.delivery.label.LabelFile;
import java.util.Optional;

/** A carrier that can give a label of its own in another format. */
public interface Conversions {

    /** Empty if it cannot, for now or at all. Must be called outside any transaction. */
    Optional<LabelFile> toZpl(String reference) throws InterruptedException;
}
