package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.printing.Conversions;
import java.net.URI;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Gets a label's ZPL from EasyPost, which draws its barcodes for the printer's own dots. */
@Service
class ConvertLabels implements Conversions {

    private final EasyPostClient client;

    ConvertLabels(EasyPostClient client) {
        this.client = client;
    }

    @Override
    public Optional<LabelFile> toZpl(String reference) throws InterruptedException {
        try {
            URI file = client.convertToZpl(reference);
            return file == null
                    ? Optional.empty()
                    : Optional.of(
                            new LabelFile(LabelFile.ZPL, client.download(file).content()));
        } catch (CarrierError notNow) {
            return Optional.empty();
        }
    }
}
