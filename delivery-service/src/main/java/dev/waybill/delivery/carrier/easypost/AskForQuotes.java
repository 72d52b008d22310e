package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.carrier.easypost.api.AddressCheck;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.carrier.easypost.api.ShipmentRequest;
import dev.waybill.delivery.customs.Declaration;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.packing.Quotes;
import dev.waybill.delivery.rate.Rate;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.util.List;
import org.springframework.stereotype.Service;

/** Has EasyPost rate a parcel, for a purchase or for a packer to look at. Neither costs postage. */
@Service
class AskForQuotes implements Quotes {

    private final EasyPostClient client;
    private final Continuity continuity;

    AskForQuotes(EasyPostClient client, Continuity continuity) {
        this.client = client;
        this.continuity = continuity;
    }

    /**
     * Verifies the address unless a person has accepted it, or EasyPost cannot.
     *
     * @param patient whether a verification that is unavailable for now is worth another attempt
     */
    RemoteShipment toBuy(Shipment shipment, Parcel parcel, Setup setup, boolean patient)
            throws CarrierError, InterruptedException {
        try {
            RemoteShipment remote = rate(
                    shipment, parcel, setup, !shipment.handling().verification().waived());
            waitOut(remote.address().verdict(), patient);
            return remote;
        } catch (CarrierError error) {
            var verdict = AddressCheck.Verdict.ofCode(error.code());
            if (!error.code().startsWith("ADDRESS.") || verdict == AddressCheck.Verdict.REFUSED) {
                throw error;
            }
            waitOut(verdict, patient);
            return rate(shipment, parcel, setup, false);
        }
    }

    @Override
    public List<Rate> ratesFor(Shipment shipment, Parcel parcel, Setup setup) throws InterruptedException {
        try {
            RemoteShipment remote = rate(shipment, parcel, setup, false);
            if (remote.rates().isEmpty()) {
                throw Refusal.conflict(
                        "no_rates", Reasons.noRate(remote.remarks()).reason());
            }
            return remote.rates();
        } catch (CarrierError error) {
            throw switch (error.kind()) {
                case REFUSED ->
                    Refusal.conflict("no_rates", Reasons.purchaseRefused(error).reason());
                case REFUSED_KEY ->
                    Refusal.conflict("no_rates", Reasons.refusedKey(error).reason());
                case UNKNOWN_OUTCOME, BUSY, EMPTY_BALANCE ->
                    Refusal.unavailable("carrier_unavailable", error.summary() + ". Try again shortly.");
            };
        }
    }

    private RemoteShipment rate(Shipment shipment, Parcel parcel, Setup setup, boolean verify)
            throws CarrierError, InterruptedException {
        Address from = setup.sender();
        if (from == null) {
            throw CarrierError.of(CarrierError.Kind.REFUSED, "The address that parcels leave from is not set");
        }
        Declaration declaration = shipment.handling().route().abroad() ? Declaration.of(shipment, from) : null;
        var customs = declaration != null && declaration.isComplete()
                ? new ShipmentRequest.Customs(declaration, setup.customsSigner())
                : null;
        return client.rate(
                new ShipmentRequest(shipment.consignment(), parcel, from, customs, verify, continuity.installation()));
    }

    private static void waitOut(AddressCheck.Verdict verdict, boolean patient) throws CarrierError {
        if (patient && verdict == AddressCheck.Verdict.UNAVAILABLE) {
            throw CarrierError.of(CarrierError.Kind.BUSY, "EasyPost cannot verify addresses for now");
        }
    }
}
