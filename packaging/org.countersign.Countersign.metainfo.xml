<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.countersign.Countersign</id>
  <name>Countersign</name>
  <summary>Review outgoing payments before the money leaves</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Countersign checks each line of a payment run against what was paid before. It rejects certain
      duplicates, and holds what is suspicious for a compliance officer to decide.
    </p>
    <p>
      It writes the file for the bank, reports for an auditor and a tamper-evident audit log. A language
      model can advise, but is never needed and can never release a payment.
    </p>
  </description>
  <launchable type="desktop-id">countersign.desktop</launchable>
  <provides>
    <binary>countersign</binary>
    <binary>countersign-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
